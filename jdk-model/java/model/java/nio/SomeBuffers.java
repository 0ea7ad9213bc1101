//# for $T: Byte, Char, Short, Int, Long, Float, Double
package model.java.nio;

/** A buffer on the heap or outside it, or a view. */
final class Some$TBuffer extends $TBuffer {}
