class Main {
  static final class Job {
    int parts;
  }

  static volatile Job next;

  public static void main(String[] args) {
    new Thread(() -> {
      Job job = next;
      if (job != null) System.out.println(100 / job.parts);
    }).start();
    Job job = new Job();
    //~ exception_free [] next = job; job.parts = 4;
    job.parts = 4;
    //~ exception_free [] next = job; job.parts = 0;
    next = job;
  }
}
