"""What `force review` prints."""

import json

from force_core.engine.coach.game_review import GameReview


def review_json(review: GameReview) -> str:
    actions = [
        {
            "action": str(review.game.actions[index]),
            "player": review.player(index),
            "cost": review.cost(index),
            "better": str(better) if (better := review.better(index)) else None,
        }
        for index in review.judged
    ]
    return json.dumps({"actions": actions})


def review_table(review: GameReview) -> str:
    """A line for each action. A turning point's is marked, and names the better action."""
    if not review.total:
        return "No band has been laid, so there is nothing to review."
    lines = ["player  cost  action"]
    for index in review.judged:
        line = f"{review.player(index):6}  {review.cost(index):.2f}  {review.game.actions[index]}"
        if index in review.turning_indexes:
            line += f"  (turning point; better: {review.better(index)})"
        lines.append(line)
    return "\n".join(lines)
