package model.java.util.logging;

public abstract class Formatter {
  protected Formatter() {}
}
