; Paths meet with stacks of different depths.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aload_0
  ifnull End
  iconst_1
End:
  return
.end method
