import java.nio.file.Files;
import java.nio.file.Paths;

/** Prints for each of the folders 0, 1, ... under a path whether the JVM verifies its Shapes. */
public class Link extends ClassLoader {
  public static void main(String[] args) throws Exception {
    for (int index = 0; index < Integer.parseInt(args[1]); index++) {
      byte[] bytes = Files.readAllBytes(Paths.get(args[0], "" + index, "Shapes.class"));
      try {
        // Reflection links a class without initializing it.
        new Link().defineClass(null, bytes, 0, bytes.length).getFields();
        System.out.println("accepted");
      } catch (LinkageError e) {
        System.out.println(e.toString().split("\n")[0]);
      }
    }
  }
}
