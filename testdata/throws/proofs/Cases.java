package cases;

/** An argument that is either the client's or the library's, and methods that a bridge leads to. */
public class Cases {
  public static final class Blanks implements CharSequence {
    private final int count;

    public Blanks(int count) { this.count = count; }

    @Override public int length() { return count; }
    @Override public CharSequence subSequence(int from, int to) { throw new ArithmeticException(); }

    @Override public char charAt(int index) {
      if (index >= count) throw new IllegalStateException();
      return ' ';
    }
  }

  //= free
  public static int sum(CharSequence text) {
    int sum = 0;
    if (text != null) for (int i = 0; i < text.length(); i++) sum += text.charAt(i);
    return sum;
  }

  //! Cases.pastTheEnd(new Blanks(1));
  //! Cases.pastTheEnd(new StringBuilder());
  //! Cases.pastTheEnd("");
  public static char pastTheEnd(CharSequence text) { return text == null ? 0 : text.charAt(text.length()); }

  //! Cases.mixes("a", new Blanks(0));
  //! Cases.mixes(new Blanks(1), "");
  public static char mixes(CharSequence a, CharSequence b) {
    return a == null || b == null || a.length() <= 0 ? 0 : b.charAt(0);
  }

  //! Cases.testsThenCuts(new Blanks(1));
  public static Object testsThenCuts(CharSequence text) {
    return text instanceof Blanks ? text.subSequence(0, 0) : null;
  }

  //= free
  public static int sumOfAll(CharSequence[] texts) {
    int sum = 0;
    if (texts != null) for (CharSequence text : texts) sum += sum(text);
    return sum;
  }

  //! Cases.mixesElements(new CharSequence[] {"a", new Blanks(0)});
  //! Cases.mixesElements(new CharSequence[] {new Blanks(1), ""});
  public static char mixesElements(CharSequence[] texts) {
    return texts == null || texts.length < 2 ? 0 : mixes(texts[0], texts[1]);
  }

  abstract static class Hidden {
    private int parts;

    //= free
    public void setParts(int count) { parts = count; }

    //! new Shown().share();
    public int share() { return 8 / parts; }
  }

  public static final class Shown extends Hidden {}
}
