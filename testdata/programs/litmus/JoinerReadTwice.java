// unproven: on some JDKs, toString changes a StringJoiner.
import java.util.StringJoiner;

class Main {
  public static void main(String[] args) throws Exception {
    StringJoiner joiner = new StringJoiner(",").add("a").add("b");
    new Thread(joiner::toString).start();
    joiner.toString();
  }
}
