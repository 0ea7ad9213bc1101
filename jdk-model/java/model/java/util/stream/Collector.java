package model.java.util.stream;

public interface Collector {}
