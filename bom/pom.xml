<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: a game that imports this must not inherit the versions of Graze's test libraries. -->
  <groupId>dev.graze</groupId>
  <artifactId>graze-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <name>Graze BOM</name>
  <description>The versions of Graze's library modules</description>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-engine-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-broadphase-grid</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-narrowphase</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-outlines</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-levels</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-ldtk</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-tiled</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-gdx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.graze</groupId>
        <artifactId>graze-dyn4j</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
