package model.java.net;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class InetAddress {
  InetAddress() {}

  public static InetAddress getLoopbackAddress() { return new SomeAddress(); }
  public static InetAddress getLocalHost() throws java.io.IOException { return getByName(null); }

  public static InetAddress getByName(String host) throws java.io.IOException {
    if (host != null && !host.matches("[A-Za-z][A-Za-z0-9.-]*") && Model.anyBoolean()) {
      throw Model.anyBoolean() ? Fail.argument() : Fail.numberFormat();
    }
    if (Model.anyBoolean()) throw (java.io.IOException) Fail.vague(new UnknownHostException());
    return new SomeAddress();
  }

  //# for $name: getHostAddress, getHostName, getCanonicalHostName, toString
  public String $name() { return Any.text(); }
  //# end

  public boolean isLoopbackAddress() { return Model.anyBoolean(); }
  public int hashCode() { return Model.anyInt(); }
  public boolean equals(Object other) { return other instanceof InetAddress && Model.anyBoolean(); }

  public byte[] getAddress() {
    byte[] bytes = new byte[Model.anyBoolean() ? 4 : 16];
    Any.fill(bytes, 0, bytes.length);
    return bytes;
  }
}
