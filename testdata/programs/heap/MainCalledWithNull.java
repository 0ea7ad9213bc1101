// The launcher's arguments are not null, but the program's own may be.
class Main {
  static boolean again = true;

  public static void main(String[] args) {
    System.out.println(args.length);
    if (again) {
      again = false;
      //~ exception_free [] main(null);
      main(new String[0]);
    }
  }
}
