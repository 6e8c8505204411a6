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

  <artifactId>graze-dyn4j</artifactId>
  <name>Graze for dyn4j</name>
  <description>Graze's grid as the broadphases of a dyn4j world</description>

  <dependencies>
    <dependency>
      <groupId>dev.graze</groupId>
      <artifactId>graze-broadphase-grid</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
