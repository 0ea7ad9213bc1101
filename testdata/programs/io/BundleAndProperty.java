import java.io.File;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

class Main {
  public static class Texts extends java.util.ListResourceBundle {
    @Override protected Object[][] getContents() { throw new IllegalStateException(); }
  }

  public static void main(String[] args) {
    System.setProperty("app.mode", "test");
    try {
      //~ exception_free [] System.out.println(ResourceBundle.getBundle("Main$Texts").getString("title"));
      System.out.println(ResourceBundle.getBundle("texts").getString("title"));
      //~ exception_free [] } catch (IllegalArgumentException e) {
    } catch (MissingResourceException e) {
      System.out.println(e.getMessage());
    }
    //~ exception_free [] new File("report.txt").getParentFile().exists();
    new File("out" + "/report.txt").getParentFile().exists();
    System.out.println(100 / Runtime.getRuntime().availableProcessors() + File.separator);
    //~ exception_free [] System.getenv().get("NO_SUCH_NAME").trim();
    System.getenv().getOrDefault("NO_SUCH_NAME", "").trim();
  }
}
