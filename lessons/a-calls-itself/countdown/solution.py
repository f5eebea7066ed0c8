from turtlemaze import param

start = param("start", 5, min=0)

def countdown(n):
    # The base case: no numbers are left.
    #zh 终止条件：数完了。
    if n <= 0:
        print("Lift off!")
        #zh= print("发射！")
        return
    print(n)
    countdown(n - 1)

countdown(start)
