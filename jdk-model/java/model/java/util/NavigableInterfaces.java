//# for $Kind: Set, Map
package model.java.util;

public interface Navigable$Kind extends Sorted$Kind {}
