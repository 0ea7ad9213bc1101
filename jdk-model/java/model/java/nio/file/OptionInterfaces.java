//# for $Name: OpenOption, CopyOption
package model.java.nio.file;

public interface $Name {}
