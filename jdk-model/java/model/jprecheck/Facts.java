package model.jprecheck;

/**
 * What a model tells the abstract interpreter about a string, and asks it. src/ground/ir/text_facts.rs defines each.
 * To the other engines nothing is known, and a statement does nothing.
 */
public final class Facts {
  private Facts() {}

  public static native boolean matches(String text, String regex, int mode);
  public static native boolean isKnown(String text, String shape);
  public static native boolean isInteger(String text, int radix);
  public static native String sameAsBefore(long token, int index, String value);

  public static native void shape(String text, String shape);
  public static native void capture(String text, String regex, int group);
  public static native void replaced(String result, String text, String regex, String replacement);
  public static native void pieceCount(String text, String regex, int limit, int count);
  public static native void piece(String piece, String text, String regex, int limit, int index);
}
