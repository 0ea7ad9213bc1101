// Class.forName initializes the class, and newInstance runs its constructor.
class Main {
  static int slots = 1;

  public static class Opener {
    static {
      slots = 2;
    }

    public Opener() {
      slots++;
    }
  }

  static class Closer {
    static {
      slots = 0;
    }
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    //~ exception_free [] Class<?> plugin = Class.forName("Main$Closer");
    Class<?> plugin = Class.forName("Main$Opener");
    System.out.println(8 / slots);
    Object made = plugin.newInstance();
    //~ assertion_free [] assert slots == 2;
    assert slots == 3 && plugin.isInstance(made);
    //~ assertion_free [] assert plugin.getSimpleName().equals(plugin.getName());
    assert plugin.getSimpleName().equals("Opener");
  }
}
