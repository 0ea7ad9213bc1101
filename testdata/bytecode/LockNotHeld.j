; A method releases another object than it locked.
; jvm: java.lang.IllegalMonitorStateException
; verdict: unproven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aload_0
  monitorenter
  ldc "other"
  monitorexit
  return
.end method
