package model.java.lang;

public abstract class Record {
  protected Record() {}
}
