// In a Turkish default locale, the lower case of I is not i.
// unproven: the default locale may be Turkish
class Main {
  public static void main(String[] args) {
    assert "TITLE".toLowerCase().equals("title");
  }
}
