from tests.support.player import launched

# Not the demonstrations: a player's own, untidier way through each lesson.
ANSWERS = [
    "up:27 right:42 idle:5 down:47 right:36 idle:9 left:80",
    "down:12 right:80",
    "fire:100 idle:8 fire:200",
    "up:18 fire:400",
    "right:9 idle:12 right:6 right+special:3",
    "down:25 idle:9 down:21 down+special:4",
    "left:12 left+up:6 left:20 left+special:2",
    "right:4 right+up:4 up:4 up+left:4 left:4 left+down:4 down:5 special:3",
    "idle:185 up:55",
    "idle:252 left:25",
    "left:5 idle:9 left:7 special:2",
    "idle:100 left:22 special:2",
    "left:5 idle:9 left:7 special:2",
]


def test_the_tutorial_is_offered_and_can_be_played_through_by_the_keys():
    with launched(first_time=True) as player:
        player.tap("enter")
        course = player.screen.mode
        for number, answer in enumerate(ANSWERS):
            assert course.number == number
            attempt = course.attempt
            for step in answer.split():
                for _ in range(int(step.split(":")[1])):
                    if course.attempt is attempt:
                        player.hold(step.split(":")[0])
            player.hold("idle")
            player.until(lambda number=number: course.number > number, most=600)
        assert player.sees("READY TO FLY")
    with launched(first_time=True) as player:
        assert player.at == "Title"
