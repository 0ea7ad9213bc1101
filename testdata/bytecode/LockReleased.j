; Locking that is balanced needs no handler where nothing throws.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aload_0
  monitorenter
  aload_0
  monitorexit
  return
.end method
