// A weak table keeps a key only while the program does, and an identity table tells equal keys apart.
import java.util.*;

class Main {
  public static void main(String[] args) {
    Map<Object, String> weak = new WeakHashMap<>();
    Object key = new Object();
    weak.put(key, "a");
    weak.get(key).length();
    Map<List<String>, String> identical = new IdentityHashMap<>();
    List<String> list = new ArrayList<>();
    identical.put(list, "a");
    //~ exception_free [] identical.get(new ArrayList<String>()).length();
    identical.get(list).length();
  }
}
