package model.java.util;

public class EmptyStackException extends RuntimeException {}
