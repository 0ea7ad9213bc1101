package model.java.text;

import java.util.Locale;
import model.java.util.Conventions;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The order of a locale is not known. */
public abstract class Collator implements Cloneable {
  //# for $NAME $value:
  //#   PRIMARY 0, SECONDARY 1, TERTIARY 2, IDENTICAL 3, NO_DECOMPOSITION 0, CANONICAL_DECOMPOSITION 1
  //#   FULL_DECOMPOSITION 2
  public static final int $NAME = $value;
  //# end

  private int strength = TERTIARY;
  private int decomposition = NO_DECOMPOSITION;

  protected Collator() { Fail.ifSubclass(this, RuleBasedCollator.class); }

  public static Collator getInstance() { return getInstance(Locale.ROOT); }
  public static Locale[] getAvailableLocales() { return Conventions.allLocales(); }

  public static Collator getInstance(Locale locale) {
    Conventions.of(locale);
    return new RuleBasedCollator();
  }

  public abstract int compare(String left, String right);

  public int compare(Object left, Object right) { return compare((String) left, (String) right); }
  public boolean equals(String left, String right) { return compare(left, right) == 0; }
  public int getStrength() { return strength; }
  public int getDecomposition() { return decomposition; }
  public Object clone() { return Model.shallowCopy(this); }
  public boolean equals(Object other) { return other == this || other instanceof Collator && Model.anyBoolean(); }

  //# for $Name $name $LAST: Strength strength IDENTICAL, Decomposition decomposition FULL_DECOMPOSITION
  public void set$Name(int value) {
    if (value < 0 || value > $LAST) throw Fail.argument();
    $name = value;
  }

  //# end
  public abstract int hashCode();
}
