package model.java.net;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class URL {
  public URL(String text) throws java.io.IOException {
    if (text == null || text.indexOf(':') < 0 || Model.anyBoolean()) {
      throw (java.io.IOException) Fail.vague(new MalformedURLException());
    }
  }

  //# for $name: toString, getProtocol, getPath, getFile
  public String $name() { return Any.string(); }
  //# end

  public String getHost() { return Any.stringOrNull(); }
  public int getPort() { return Model.anyInt(); }
}
