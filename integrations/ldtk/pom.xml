<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.graze</groupId>
    <artifactId>graze-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>graze-ldtk</artifactId>
  <name>Graze for LDtk</name>
  <description>Reads LDtk projects into colliders</description>

  <properties>
    <!-- For the parent's fuzz profile. -->
    <fuzz.skip>false</fuzz.skip>
    <fuzz.target>dev.graze.ldtk.ProjectFuzzer</fuzz.target>
    <fuzz.instrumented>dev.graze.ldtk.**:dev.graze.levels.**:dev.graze.api.**</fuzz.instrumented>
    <fuzz.seeds>src/test/resources/samples</fuzz.seeds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-levels</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-engine</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The heap that the limits are stated for. -->
          <argLine>-Xmx256m</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
