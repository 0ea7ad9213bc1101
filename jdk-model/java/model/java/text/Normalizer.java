package model.java.text;

import model.java.time.Arithmetic;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Names;
import model.jprecheck.Values;

public final class Normalizer {
  public enum Form { NFD, NFC, NFKD, NFKC }

  private Normalizer() {}

  private static String checked(CharSequence source, Form form) {
    if (!Values.isText(source)) Model.open("normalizing a CharSequence of the program is not modelled");
    Fail.ifNull(form);
    return source.toString();
  }

  public static String normalize(CharSequence source, Form form) {
    String text = checked(source, form);
    if (Names.isAscii(text)) return text;
    // One character may become 18.
    if (text.length() > Integer.MAX_VALUE / 40 && Model.anyBoolean()) throw Fail.outOfMemory();
    return text.isEmpty() ? "" : Arithmetic.anyText(1);
  }

  public static boolean isNormalized(CharSequence source, Form form) {
    return Names.isAscii(checked(source, form)) || Model.anyBoolean();
  }
}
