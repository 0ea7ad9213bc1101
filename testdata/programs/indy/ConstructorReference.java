class Main {
  interface Factory {
    Object make();
  }

  static class Failure extends AssertionError {}

  public static void main(String[] args) {
    //~ assertion_free [] Factory factory = AssertionError::new;
    //~ assertion_free [] Factory factory = Failure::new;
    Factory factory = Error::new;
    Factory unused = Failure::new;
    if (factory.make() instanceof AssertionError) System.out.println("ASSERTION FAILED");
  }
}
