package model.java.util;

public abstract class Dictionary {
  public Dictionary() {}
}
