package model.java.lang.reflect;

import model.jprecheck.Model;

public class Modifier {
  private Modifier() {}

  //# for $Name $bit:
  //#   Public 0x1, Private 0x2, Protected 0x4, Static 0x8, Final 0x10, Synchronized 0x20, Volatile 0x40
  //#   Transient 0x80, Native 0x100, Interface 0x200, Abstract 0x400, Strict 0x800
  public static boolean is$Name(int modifiers) { return (modifiers & $bit) != 0; }
  //# end

  //# for $kind $bits: class 0xC1F, interface 0xC0F, constructor 0x7, method 0xD3F, field 0xDF, parameter 0x10
  public static int $kindModifiers() { return $bits; }
  //# end

  public static String toString(int modifiers) {
    String words = "";
    //# for $Name $word:
    //#   Public public, Protected protected, Private private, Abstract abstract, Static static, Final final
    //#   Transient transient, Volatile volatile, Synchronized synchronized, Native native, Strict strictfp
    //#   Interface interface
    if (is$Name(modifiers)) words = Model.concat(words, " $word");
    //# end
    return words.isEmpty() ? words : Model.substring(words, 1, words.length());
  }
}
