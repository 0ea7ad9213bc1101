package example.app;

import example.core.Prices;

public final class Till {
  private Till() {}

  public static void main(String[] args) {
    System.out.println(Prices.each(100, args.length));
    // The test adds its new bug here.
    System.out.println(Prices.label(args[0]));
  }
}
