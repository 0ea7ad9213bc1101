// Field.set checks its receiver and its value, widens, and changes the field.
import java.lang.reflect.Field;

class Main {
  static class Gauge {
    private long scale = 1;
    private String name;
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Gauge gauge = new Gauge();
    //~ exception_free [] Field scale = Gauge.class.getDeclaredField("name");
    Field scale = Gauge.class.getDeclaredField("scale");
    scale.setAccessible(true);
    //~ exception_free [] scale.set(gauge, 0);
    //~ exception_free [] scale.set(gauge, 2.0);
    //~ exception_free [] scale.set("gauge", 2);
    //~ exception_free [] scale.set(null, 2);
    scale.set(gauge, 2);
    //~ exception_free [] System.out.println((Integer) scale.get(gauge));
    System.out.println((Long) scale.get(gauge));
    assert 10 / gauge.scale == 5;
  }
}
