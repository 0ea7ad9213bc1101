package nulls;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Each comment at the end of a line names the category of what a call throws there. */
public class Nulls {
  @Target(ElementType.TYPE_USE)
  @interface Nullable {}

  @Target(ElementType.PARAMETER)
  @interface CheckForNull {}

  @Target(ElementType.PARAMETER)
  @interface NonNull {}

  @interface NullMarked {}

  @interface NullUnmarked {}

  @interface ParametersAreNullableByDefault {}

  public static int onType(long before, @Nullable String s) {
    return s.length(); // accident
  }

  public static int onDeclaration(int before, @CheckForNull String s) {
    return s.length(); // accident
  }

  public static int onAnotherParameter(@Nullable String other, String s) {
    return s.length(); // null_argument
  }

  public static int onElements(@Nullable String[] words) {
    return words.length; // null_argument
  }

  public static int onArray(String @Nullable [] words) {
    return words.length; // accident
  }

  public static int forbiddenThoughTested(@NonNull String s) {
    int extra = s == null ? 1 : 0;
    return s.length() + extra; // null_argument
  }

  @ParametersAreNullableByDefault
  public static int byDefault(String s) {
    return s.length(); // accident
  }

  public static final class Label {
    private final String text;

    public Label(@Nullable String text) {
      this.text = text;
    }

    public int width() {
      return text.length(); // accident
    }
  }

  public static final class Name {
    private final String text;

    public Name(String text) {
      this.text = text;
    }

    public int width() {
      return text.length(); // null_argument
    }
  }

  @NullMarked
  public static class Marked {
    public static int nullable(@Nullable String s) {
      return s.length(); // accident
    }

    public static class Nested {
      public static int tested(String s) {
        int extra = s == null ? 1 : 0;
        return s.length() + extra; // null_argument
      }

      @NullUnmarked
      public static int unmarked(String s) {
        int extra = s == null ? 1 : 0;
        return s.length() + extra; // accident
      }
    }
  }
}
