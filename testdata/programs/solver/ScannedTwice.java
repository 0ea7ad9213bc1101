// All runs over a few characters are covered, though the loops have no plain bound.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int words;

  static int weigh(char[] text) {
    //~ exception_free [97, 97, 97, 97, 97, 97] char[] word = new char[6];
    char[] word = new char[7];
    int at = 0, weight = 0;
    while (text[at] != 0) {
      int length = 0;
      while (text[at] == ' ') at++;
      while (text[at] != ' ' && text[at] != 0) word[length++] = text[at++];
      word[length] = 0;
      for (int i = 0; word[i] != 0; i++) weight = 3 * weight + (word[i] <= '9' ? 1 : words);
      words++;
    }
    return weight;
  }

  public static void main(String[] args) {
    char[] text = new char[7];
    for (int i = 0; i < 6; i++) text[i] = Verifier.nondetChar();
    //~ exception_free [97, 97, 97, 97, 97, 97] text[6] = text[5];
    text[6] = 0;
    int first = weigh(text);
    //~ assertion_free [97, 32, 49, 0, 0, 0] words = 1;
    words = 0;
    assert first == weigh(text);
  }
}
