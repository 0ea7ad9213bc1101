import java.io.*;

class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    //~ exception_free [] input.readLine().length();
    for (String line; (line = input.readLine()) != null; ) line.length();
  }
}
