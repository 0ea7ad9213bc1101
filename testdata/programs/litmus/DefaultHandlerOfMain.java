// unproven: the default handler also gets what ends the main thread.
class Main {
  public static void main(String[] args) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> { assert !(thrown instanceof java.io.IOException); });
    throw new java.io.IOException();
  }
}
