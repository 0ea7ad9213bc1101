package model.java.util;

import model.jprecheck.Bytes;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class UUID implements Comparable<UUID> {
  private final long first;
  private final long second;

  public UUID(long first, long second) {
    this.first = first;
    this.second = second;
  }

  public static UUID randomUUID() { return versioned(Model.anyLong(), Model.anyLong(), 4); }

  public static UUID nameUUIDFromBytes(byte[] name) {
    String digest = Bytes.digest("MD5", Bytes.text(name, 0, name.length), 16);
    return versioned(bits(digest, 0), bits(digest, 8), 3);
  }

  private static long bits(String bytes, int from) {
    long bits = 0;
    for (int i = 0; i < 8; i++) bits = bits << 8 | Model.charAt(bytes, from + i) & 0xFF;
    return bits;
  }

  private static UUID versioned(long first, long second, long version) {
    return new UUID(first & ~0xF000L | version << 12, Long.MIN_VALUE + (second & (1L << 62) - 1));
  }

  public static UUID fromString(String text) {
    Fail.ifNull(text);
    Bytes.requireUuid(text);
    return new UUID(Bytes.uuidHalf(text, true), Bytes.uuidHalf(text, false));
  }

  public long getMostSignificantBits() { return first; }
  public long getLeastSignificantBits() { return second; }
  public int version() { return (int) (first >> 12 & 0xF); }
  public int variant() { return second >= 0 ? 0 : second < Long.MIN_VALUE / 2 ? 2 : (int) (second >>> 61); }
  public int hashCode() { return Long.hashCode(first ^ second); }
  public String toString() { return Bytes.uuidText(first, second); }

  public long timestamp() {
    requireTimeBased();
    return (first & 0xFFF) << 48 | (first >> 16 & 0xFFFF) << 32 | first >>> 32;
  }

  public int clockSequence() {
    requireTimeBased();
    return (int) (second >> 48 & 0x3FFF);
  }

  public long node() {
    requireTimeBased();
    return second & 0xFFFFFFFFFFFFL;
  }

  private void requireTimeBased() {
    if (version() != 1) throw Fail.unsupported();
  }

  public boolean equals(Object other) {
    return other instanceof UUID && first == ((UUID) other).first && second == ((UUID) other).second;
  }

  public int compareTo(UUID other) {
    return first != other.first ? Long.compare(first, other.first) : Long.compare(second, other.second);
  }
}
