// An empty array adds no null to the arrays of its site.
import java.util.*;

class Main {
  public static void main(String[] args) {
    List<List<String>> rows = new ArrayList<>();
    //~ exception_free [["a"]] for (String line : args) rows.add(Arrays.asList(new String[line.length()]));
    for (String line : args) rows.add(Arrays.asList(line.split(",")));
    for (List<String> row : rows) {
      for (String cell : row) cell.length();
    }
  }
}
