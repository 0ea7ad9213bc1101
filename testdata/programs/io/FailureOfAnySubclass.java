// Input and output may fail with any subclass, so each handler for one is reached.
import java.io.*;
import java.net.*;

class Main {
  public static void main(String[] args) {
    try {
      new Socket().getInputStream();
    } catch (SocketException failure) {
      //~ assertion_free [] assert false;
      assert failure.toString() != null;
    } catch (IOException failure) {
      assert !((Object) failure instanceof RuntimeException);
    }
  }
}
