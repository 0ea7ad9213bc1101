class Main {
  public static void main(String[] args) {
    StringBuilder line = new StringBuilder();
    for (String word : args) line.append(word).append(',');
    //~ exception_free [] line.setLength(line.length() - 1);
    if (line.length() > 0) line.setLength(line.length() - 1);
  }
}
