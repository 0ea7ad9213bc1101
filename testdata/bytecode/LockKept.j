; A method returns with a lock held.
; jvm: java.lang.IllegalMonitorStateException
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aload_0
  monitorenter
  return
.end method
