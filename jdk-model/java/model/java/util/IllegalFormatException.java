package model.java.util;

public class IllegalFormatException extends IllegalArgumentException {
  IllegalFormatException() {}
}
