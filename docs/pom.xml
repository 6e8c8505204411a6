<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.graze</groupId>
    <artifactId>graze-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>graze-docs</artifactId>
  <name>Graze docs</name>
  <description>Runs the code in the README and the docs, and checks their links</description>

  <properties>
    <!-- Only tests: there is nothing to publish. -->
    <animal.sniffer.skip>true</animal.sniffer.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-outlines</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-ldtk</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-dyn4j</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-tiled</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Its renderer draws the pictures. -->
      <groupId>dev.graze</groupId>
      <artifactId>graze-examples</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-gdx</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dgraze.manual=FOLDER runs the examples of another checkout, given its docs folder, even with -DskipTests. -->
    <profile>
      <id>other-manual</id>
      <activation>
        <property>
          <name>graze.manual</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <skipTests>false</skipTests>
              <test>DocsTest#examplesRunAndPrintWhatThePageSays</test>
              <failIfNoTests>true</failIfNoTests>
              <!-- jqwik would look for its database in the other checkout. -->
              <excludeJUnit5Engines>jqwik</excludeJUnit5Engines>
              <!-- The test finds the pages from here, and the examples their maps. -->
              <workingDirectory>${graze.manual}</workingDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
