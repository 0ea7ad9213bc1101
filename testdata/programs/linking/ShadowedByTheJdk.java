// A JVM takes the JDK's class, whose method throws, and not the harmless one on the class path.
// release: 8
//! exception_free []
class Main {
  public static void main(String[] args) {
    javax.xml.namespace.QName.valueOf(null);
  }
}
//// file: javax/xml/namespace/QName.java
package javax.xml.namespace;

public class QName {
  public static QName valueOf(String text) { return null; }
}
