<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.graze</groupId>
    <artifactId>graze-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>graze-engine</artifactId>
  <name>Graze engine</name>
  <description>The collision world: the one dependency that a game adds</description>

  <properties>
    <!-- For the parent's fuzz profile. -->
    <fuzz.skip>false</fuzz.skip>
    <fuzz.target>dev.graze.engine.WorldFuzzer</fuzz.target>
    <fuzz.instrumented>dev.graze.engine.**</fuzz.instrumented>
    <fuzz.seeds>src/test/resources/saved</fuzz.seeds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-broadphase-grid</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-narrowphase</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jol</groupId>
      <artifactId>jol-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The optimising compiler would blur the allocation tests. -->
          <argLine>-XX:TieredStopAtLevel=1</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
