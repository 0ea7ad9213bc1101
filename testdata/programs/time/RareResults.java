// Results of java.text and Calendar beyond their usual ranges.
import java.text.ChoiceFormat;
import java.text.Collator;
import java.util.Calendar;
import java.util.Locale;

class Main {
  public static void main(String[] args) {
    Collator order = Collator.getInstance(Locale.US);
    //~ assertion_free [] order.setStrength(Collator.IDENTICAL);
    order.setStrength(Collator.PRIMARY);
    assert order.compare("\1", "\5") >= -1;
    //~ exception_free [] new ChoiceFormat(new double[] {0}, new String[] {null}).hashCode();
    new ChoiceFormat("0#none|1#some").hashCode();
    //~ assertion_free [] Calendar calendar = Calendar.getInstance(new Locale("ja", "JP", "JP"));
    Calendar calendar = Calendar.getInstance(Locale.US);
    assert calendar.getLeastMaximum(Calendar.WEEK_OF_YEAR) > 0;
  }
}
