class Main {
  static class Early extends RuntimeException {
    Early(boolean suppresses) { super("early", null, suppresses, true); }

    public Throwable fillInStackTrace() {
      addSuppressed(new Error());
      return this;
    }
  }

  public static void main(String[] args) {
    //~ assertion_free [] assert new Early(false).getSuppressed().length == 1;
    assert new Early(true).getSuppressed().length == 1;
  }
}
