package model.java.lang;

public abstract class Number {
  public Number() {}
  public abstract int intValue();
  public byte byteValue() { return (byte) intValue(); }
  public short shortValue() { return (short) intValue(); }
}
