from tests.room.phones import Room


def a_deal_on_two_phones(ask):
    room = Room()
    guest = room.join()
    guest.say(name="نیلوفر")
    room.do("room_arrange", swap=[1, 2])
    room.do("room_start")
    room.play(45)
    assert any(frame["sheet"] for frame in guest.frames)
    for text, problem in [("{", "room_message"), ('{"protocol": 0}', "room_release")]:
        guest.hear(text)
        assert guest.problem == problem
    room.do("room_link", link=guest.link, state="away")
    room.do("room_seat", seat=1, change="stand_in")
    assert room.device.ask("has_room_match")
    assert room.device.ask("room_close", room.record, room=room.hosting["room"], why="one_phone")
    shared = ask("room_share_phone", room.record, room=room.hosting["room"], toBots=[1])
    assert not ask("look", shared["record"])["frames"][0]["lineup"]["inRoom"]


def a_lobby_goes_back_to_the_saved_match(ask):
    first = Room()
    first.join()
    first.do("room_start")
    again = Room(first.record, resumes=False)
    assert not again.hosting["isPlaying"]
    again.do("room_resume")
    assert again.hosting["isPlaying"]
