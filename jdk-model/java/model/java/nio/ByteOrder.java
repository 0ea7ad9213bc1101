package model.java.nio;

import model.jprecheck.Model;

public final class ByteOrder {
  public static final ByteOrder BIG_ENDIAN = new ByteOrder("BIG_ENDIAN");
  public static final ByteOrder LITTLE_ENDIAN = new ByteOrder("LITTLE_ENDIAN");

  private final String name;

  private ByteOrder(String name) { this.name = name; }

  public static ByteOrder nativeOrder() { return of(Model.anyBoolean()); }
  static ByteOrder of(boolean isLittle) { return isLittle ? LITTLE_ENDIAN : BIG_ENDIAN; }

  public String toString() { return name; }
}
