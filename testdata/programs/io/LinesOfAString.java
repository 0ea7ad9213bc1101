import java.io.*;

class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader input = new BufferedReader(new StringReader("one\r\ntwo"));
    input.readLine();
    //~ assertion_free [] assert input.readLine().isEmpty();
    assert input.readLine().equals("two");
  }
}
